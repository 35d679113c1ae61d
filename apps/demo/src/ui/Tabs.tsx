import type { ReactNode } from 'react';

interface TabsProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly current: Value;
  nameOf(value: Value): string;
  hrefOf(value: Value): string;
}

/** Links to sibling pages, drawn as one bar. */
export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  return (
    <nav className="segments" aria-label={props.label}>
      {props.values.map((value) => (
        <a
          key={value}
          className="option"
          href={props.hrefOf(value)}
          aria-current={value === props.current ? 'page' : undefined}
        >
          {props.nameOf(value)}
        </a>
      ))}
    </nav>
  );
}
