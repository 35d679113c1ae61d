// Turns what the element was given into props, where the two differ.
import type { RuleSet } from '@minofall/engine';
import { isRecord, reject } from '@minofall/engine/internal';
import type { TetrisCell } from '@minofall/react';
import { aFlag, aFunction, isRuleSet, oneOf, RULES_IDS } from '@minofall/react/internal';
import { type ReactNode, useMemo } from 'react';
import type { Variant } from './types';
import { type Code, useCode } from './use-code';

export type Values = Readonly<Record<string, unknown>>;

const VARIANT_IDS: readonly unknown[] = ['retro', 'spiteful', 'zen'] satisfies Variant['id'][];
const aRulesId = oneOf([...RULES_IDS, ...VARIANT_IDS]);

const loadVariants = () => import('./on-demand/variants');
const loadMusic = () => import('./on-demand/music');

function variantOf(rules: unknown): { id: Variant['id']; options?: object } | undefined {
  const data = isRecord(rules) ? rules : { id: rules };
  return !isRuleSet(rules) && VARIANT_IDS.includes(data.id) ? (data as Variant) : undefined;
}

function asComponent(draw: (cell: TetrisCell) => unknown): (cell: TetrisCell) => ReactNode {
  function fill(group: SVGGElement | null, cell: TetrisCell): void {
    if (!group) return;
    const drawn = draw(cell) as SVGElement | undefined;
    if (drawn?.namespaceURI !== group.namespaceURI)
      reject(
        'what renderCell gives',
        drawn?.localName ?? drawn,
        'an SVG element, from createElementNS',
      );
    group.replaceChildren(drawn);
  }
  return (cell) => <g ref={(group) => fill(group, cell)} />;
}

interface Props {
  readonly needs: readonly Code<unknown>[];
  /** Throws for a value that cannot work. It is called once what it needs has arrived. */
  getProps(): object;
}

export function useProps(values: Values): Props {
  const variant = variantOf(values.rules);
  const variants = useCode(variant && loadVariants);
  const tune = useCode(values.music ? loadMusic : undefined);
  const draw = values.renderCell;
  const renderCell = useMemo(
    () => (typeof draw === 'function' ? asComponent((cell) => draw(cell)) : undefined),
    [draw],
  );

  return useMemo(() => {
    function getProps(): object {
      const { music = false, paused = false, language, ...props } = values;
      for (const value of Object.values(values)) if (value instanceof Error) throw value;
      aFlag('music', music);
      aFlag('paused', paused);
      if (typeof props.rules === 'string') aRulesId('rules', props.rules);
      if (draw !== undefined) aFunction('renderCell', draw);
      if (typeof language === 'string')
        reject('language', language, 'a whole translation; choose one of ours as in lang="de"');
      const build: ((options?: object) => RuleSet) | undefined =
        variant && variants.module?.[variant.id];
      return {
        ...props,
        ...(language !== undefined && { language }),
        ...(variant && { rules: build?.(variant.options) }),
        ...(tune.module && { features: [tune.module.music] }),
        renderCell,
      };
    }
    return { needs: [variants, tune], getProps };
  }, [values, variants, tune, renderCell]);
}
