import {
  TetrisBoard,
  TetrisCore,
  TetrisKeyHelp,
  TetrisOverlay,
  TetrisToolbar,
  useTetrisControls,
} from '@minofall/react';
import { allFeatures } from '@minofall/react/features';
import { useImperativeHandle } from 'react';

export const FEATURE_NAMES = allFeatures.map(({ name }) => name);

export const featuresNamed = (names) =>
  names.map((name) => allFeatures.find((feature) => feature.name === name));

function Handle({ ref }) {
  const handle = useTetrisControls();
  useImperativeHandle(ref, () => handle, [handle]);
  return null;
}

/** A core for `mount`. It has the parts that offer something, and its ref is its handle. */
export function Core({ ref, ...props }) {
  return (
    <TetrisCore {...props}>
      <Handle ref={ref} />
      <TetrisBoard />
      <TetrisToolbar />
      <TetrisKeyHelp />
      <TetrisOverlay />
    </TetrisCore>
  );
}
