import type { ReactNode } from 'react';

// One group for each of TOKEN_KINDS, and a last one for all other text.
const TOKENS =
  /('[^']*'|"(?:\\.|[^"\\])*")|\b(import|from|export|function|return)\b|(<\/?[\w-]+|\/?>)|(\w+|.)/gs;
const TOKEN_KINDS = ['string', 'keyword', 'tag'];

/** A block of JSX or HTML, coloured. */
export function Code({ children }: { readonly children: string }): ReactNode {
  return (
    <pre className="code">
      <code>
        {[...children.matchAll(TOKENS)].map((match) => {
          const kind = TOKEN_KINDS.find((_, group) => match[group + 1]);
          if (!kind) return match[0];
          return (
            <span key={match.index} data-token={kind}>
              {match[0]}
            </span>
          );
        })}
      </code>
    </pre>
  );
}
