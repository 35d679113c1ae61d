import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { hrefOf } from '../links/route';

type Place = readonly [path: string, name: string, picture: readonly string[]];

interface PlacesProps {
  readonly label: string;
  readonly places: readonly Place[];
}

/** Links to pages, each as a picture over a name. */
export function Places({ label, places }: PlacesProps): ReactNode {
  return (
    <nav className="places" aria-label={label}>
      {places.map(([path, name, picture]) => (
        <a key={path} href={hrefOf(path)}>
          <Mosaic className="thumbnail" rows={picture} />
          {name}
        </a>
      ))}
    </nav>
  );
}
