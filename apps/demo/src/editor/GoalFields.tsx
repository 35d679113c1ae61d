import { type ReactNode, useState } from 'react';
import { integerFrom } from '../links/params';
import { GOAL_KINDS, LARGEST_AMOUNTS, type PuzzleGoal } from '../puzzles/puzzle';
import { Segments } from '../ui/fields';
import { firstGoalOf } from './edits';

const GOAL_NAMES = { lines: 'Rows', empty: 'Empty board', dig: 'Dig', score: 'Points' };

interface GoalFieldsProps<Goal = PuzzleGoal> {
  readonly goal: Goal;
  onChange(goal: PuzzleGoal): void;
}

function AmountField({
  goal,
  onChange,
}: GoalFieldsProps<Extract<PuzzleGoal, { amount: number }>>): ReactNode {
  // What is being typed may be no number yet, and the goal keeps the last one that was.
  const [typed, setTyped] = useState<string>();
  const amounts = integerFrom(1, LARGEST_AMOUNTS[goal.kind]);
  const isInvalid = typed !== undefined && !amounts.parse(typed);

  function type(text: string): void {
    setTyped(text);
    const amount = amounts.parse(text);
    if (amount) onChange({ ...goal, amount });
  }

  return (
    <label className="field">
      <span>{goal.kind === 'lines' ? 'Rows to clear' : 'Points to score'}</span>
      <input
        type="number"
        min={1}
        max={LARGEST_AMOUNTS[goal.kind]}
        aria-invalid={isInvalid}
        value={typed ?? goal.amount}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(undefined)}
      />
      {isInvalid && typed && <span className="problem">It must be {amounts.allowed}.</span>}
    </label>
  );
}

export function GoalFields({ goal, onChange }: GoalFieldsProps): ReactNode {
  return (
    <>
      <Segments
        label="Goal"
        values={GOAL_KINDS}
        nameOf={(kind) => GOAL_NAMES[kind]}
        value={goal.kind}
        onChange={(kind) => onChange(firstGoalOf(kind))}
      />
      {'amount' in goal && <AmountField key={goal.kind} goal={goal} onChange={onChange} />}
    </>
  );
}
