import { type ReactNode, useState } from 'react';
import { integerFrom } from '../links/params';
import { GOAL_KINDS, MAX_AMOUNTS, type PuzzleGoal } from '../puzzles/puzzle';
import { Segments } from '../ui/fields';
import { defaultGoalOf } from './edits';

const GOAL_NAMES = {
  lines: 'Rows',
  empty: 'Empty board',
  dig: 'Dig',
  score: 'Points',
  shape: 'Shape',
  none: 'None',
};

interface GoalFieldsProps<Goal = PuzzleGoal> {
  readonly goal: Goal;
  onChange(goal: PuzzleGoal): void;
}

function AmountField({
  goal,
  onChange,
}: GoalFieldsProps<Extract<PuzzleGoal, { amount: number }>>): ReactNode {
  // The text may be invalid while it is being typed. The goal keeps the last valid amount.
  const [typed, setTyped] = useState<string>();
  const amounts = integerFrom(1, MAX_AMOUNTS[goal.kind]);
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
        max={MAX_AMOUNTS[goal.kind]}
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
        onChange={(kind) => onChange(defaultGoalOf(kind))}
      />
      {'amount' in goal && <AmountField key={goal.kind} goal={goal} onChange={onChange} />}
    </>
  );
}
