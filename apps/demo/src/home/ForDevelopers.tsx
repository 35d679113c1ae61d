import type { ReactNode } from 'react';
import { TOOLS } from '../shell/tools';
import { Code } from '../ui/Code';
import { SMALLEST_EMBED } from './InstallPage';

export function ForDevelopers(): ReactNode {
  return (
    <section className="tour">
      <div>
        <h2>For developers</h2>
        <p>All of this is one React component. It plays by keyboard, touch or gamepad.</p>
        <Code>{SMALLEST_EMBED}</Code>
      </div>
      <ul>
        {TOOLS.map(({ href, name, text }) => (
          <li key={name}>
            <a className="tour-link" href={href}>
              {name}
            </a>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
