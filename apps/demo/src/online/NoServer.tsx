import type { ReactNode } from 'react';
import { hrefOf } from '../links/route';
import { Code } from '../ui/Code';
import { PageHeading } from '../ui/PageHeading';

/** The online page of a site that was built without a server's address. */
export function NoServer(): ReactNode {
  return (
    <div className="prose">
      <PageHeading title="Online">
        Playing online takes a server, and this copy of the site has none.{' '}
        <a href={hrefOf('versus')}>Versus</a> works without one.
      </PageHeading>
      <section className="panel">
        <h2>Try it on your own machine</h2>
        <p>In a clone of Minofall, this starts the site with a server. Then open two tabs.</p>
        <Code>npm start</Code>
      </section>
      <section className="panel">
        <h2>Give a site a server</h2>
        <p>
          Run <code>minofall-server</code>, as <code>docs/server.md</code> describes, and build the
          site with its address.
        </p>
        <Code>VITE_MINOFALL_SERVER=https://play.example.com npm run site</Code>
      </section>
    </div>
  );
}
