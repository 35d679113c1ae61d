import {
  TetrisButton,
  type TetrisResult,
  type TetrisRoundResult,
  useTetris,
  useTetrisScores,
} from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { GAME_IDS, GAMES } from '../games';
import { absoluteLink } from '../links/navigation';
import { hrefOf } from '../links/route';
import { figureWithUnit } from '../scores/figures';
import { lastName } from '../scores/last-name';
import { createPreference } from '../shell/preference';
import { counted } from '../ui/counted';
import { type Message, ShareButton } from '../ui/ShareButton';
import { useAsync } from '../ui/use-async';
import { MAX_NAME_LENGTH, raceHref } from '../versus/race-link';

type Result = TetrisResult | TetrisRoundResult<number>;

interface ReplayOfferProps {
  /** The result of a game, or of a round of versus. */
  readonly result: Result;
  /** Whether the game had a goal or a limit, so that a friend can race it if it was finished. */
  readonly isRace?: boolean;
  /** Where Watch leads, if not to the replay page. */
  watchHrefOf?(replay: string): string;
  /** `_blank` where leaving the page would give up a seat. */
  readonly watchTarget?: '_blank';
}

/** The player's own game, which in a race is the first. */
function ownGameOf(result: Result) {
  if (!('players' in result))
    return { ...result, outcome: result.reason, hasGoal: !!result.game.settings.goal };
  const [own] = result.players;
  return { ...own, assisted: own.assists.length > 0, hasGoal: result.reason === 'goal' };
}

function paceOf({ game }: TetrisResult): string {
  const { pace, gravity, rules } = game.settings;
  if (!gravity && rules.gravity !== false) return ', in step mode';
  return pace < 1 ? ', in slow mode' : '';
}

const [useTypedName, storeName] = createPreference<string>(
  'name',
  (name) => typeof name === 'string',
);

/** For a card that asks for no name of its own, as that of a race. */
function NameField({ name }: { readonly name: string }): ReactNode {
  return (
    <label className="sender">
      Your name
      <input
        type="text"
        dir="auto"
        autoComplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        spellCheck={false}
        value={name}
        onChange={({ target }) => storeName(target.value)}
      />
    </label>
  );
}

/** Sharing and watching a finished game. It goes in that game's `resultActions`. */
export function ReplayOffer(props: ReplayOfferProps): ReactNode {
  const { result, isRace, watchHrefOf, watchTarget } = props;
  // Made ahead of the click, as browsers allow sharing only during the click itself.
  const { value: replay, hasFailed, retry } = useAsync(result.getReplay);
  const { entry } = useTetrisScores();
  const [scoredName] = useState(lastName);
  const typedName = useTypedName();
  const from = entry?.name ?? typedName ?? scoredName;
  const game = useTetris(({ rules }) => GAME_IDS.find((id) => id === rules.id));
  const { outcome, hasGoal, score, lines, stats, assisted } = ownGameOf(result);
  const isFinished = hasGoal
    ? outcome === 'won'
    : outcome === 'timeUp' || outcome === 'outOfPieces';
  const isChallenge = isRace && isFinished;
  const challenge = 'players' in result ? 'Challenge back' : 'Challenge a friend';

  function messageOf(replay: string): Message {
    const title = game ? `Minofall (${GAMES[game].title})` : 'Minofall';
    const figure = figureWithUnit({ score, time: hasGoal && isFinished ? stats.time : undefined });
    const help = `${assisted ? ', with help' : ''}${'game' in result ? paceOf(result) : ''}`;
    if (isChallenge) {
      const url = absoluteLink(raceHref({ from, replay }));
      return { text: `${figure} in ${title}${help}. Race me on the same pieces!`, url };
    }
    const text =
      'players' in result && !isRace
        ? `Watch this round of ${title}:`
        : `${figure} and ${counted(lines, 'row')} in ${title}${help}. Watch it:`;
    return { text, url: absoluteLink(hrefOf('replay', { replay })) };
  }

  if (hasFailed) {
    return (
      <TetrisButton onClick={retry}>
        <span role="alert">The replay could not be made.</span> Try again
      </TetrisButton>
    );
  }
  return (
    <>
      {isChallenge && !entry && <NameField name={from} />}
      <ShareButton message={replay ? messageOf(replay) : undefined}>
        {isChallenge ? challenge : 'Share replay'}
      </ShareButton>
      {/* A link with no class gets the look of the card's buttons. */}
      <a
        data-watch
        href={replay && (watchHrefOf?.(replay) ?? hrefOf('replay', { replay }))}
        target={watchTarget}
      >
        Watch
      </a>
    </>
  );
}
