import { useTetrisMenu } from '@minofall/react';
import { useEffect, useState } from 'react';
import type { Kind } from './table-kind';

/** Puts the start screen's choices as a link has them, whatever was chosen at the last visit. */
export function ChooseKind({ kind }: { readonly kind: Kind }): null {
  const { choices } = useTetrisMenu();
  const [step, setStep] = useState<'wait' | 'choose' | 'done'>('wait');
  useEffect(() => {
    // The game loads the stored choices as it mounts, which is after its children's first effects.
    if (step === 'wait') setStep('choose');
    if (step !== 'choose') return;
    for (const [name, value] of Object.entries(kind))
      choices.find((choice) => choice.name === name)?.choose(value);
    setStep('done');
  });
  return null;
}
