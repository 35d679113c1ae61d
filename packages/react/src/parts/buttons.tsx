import {
  type ComponentPropsWithoutRef,
  type ReactNode,
  useEffect,
  useImperativeHandle,
  useRef,
} from 'react';
import buttonCss from './buttons.css?inline';
import { fitWords } from './fit-words';
import { definePart, joinClasses } from './part';

/** Strokes on a grid of 24. */
const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  rotateCw: 'M19 13a7 7 0 1 1-1-5l1 1m0-5v5h-5',
  rotateCcw: 'M5 13a7 7 0 1 0 1-5L5 9m0-5v5h5',
  rotate180: 'M6 19v-8a5 5 0 0 1 10 0v8m-4-4l4 4l4-4',
  hold: 'M5 8h14l-4-4m4 12H5l4 4',
  togglePreview: 'M3 12q9-12 18 0q-9 12-18 0m9-1v2',
  speedUp: 'M6 6l6 6-6 6m7-12l6 6-6 6',
  undo: 'M9 5l-4 4 4 4M5 9h9a5 5 0 0 1 0 10h-4',
  redo: 'M15 5l4 4-4 4m4-4h-9a5 5 0 0 0 0 10h4',
  pause: 'M9 6v12m6-12v12',
  play: 'M8 5v14l11-7z',
  toggleMode: 'M5 9h14v10H5zm7 0V5m-3 8v1m6-1v1',
  points: 'M12 4l2.4 5.2 5.6.7-4.1 3.9 1 5.7-4.9-2.8-4.9 2.8 1-5.7L4 9.9l5.6-.7z',
  toggleSound: 'M3 10v4h3l5 4V6l-5 4zm11.5-.5q2 2.5 0 5M18 6.5q5 5.5 0 11',
  muted: 'M3 10v4h3l5 4V6l-5 4zm12.5-1l6 6m0-6l-6 6',
  leave: 'M11 5H5v14h6m4-11l4 4-4 4m4-4H9',
  hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm1 4h3',
};

export type Icon = keyof typeof ICONS;

/** Its style is in the sheet of the buttons. */
export function Glyph({ icon }: { readonly icon: Icon }): ReactNode {
  return (
    <svg className="minofall-glyph" aria-hidden="true" viewBox="0 0 24 24">
      <path d={ICONS[icon]} />
    </svg>
  );
}

interface IconButtonProps extends ComponentPropsWithoutRef<'button'> {
  readonly icon: Icon;
  readonly label: string;
}

export function IconButton({ icon, label, children, ...props }: IconButtonProps): ReactNode {
  return (
    <button
      ref={fitWords(label)}
      type="button"
      className="minofall-button minofall-icon"
      aria-label={label}
      title={label}
      {...props}
    >
      <Glyph icon={icon} />
      {children}
    </button>
  );
}

/** The props of `<TetrisButton>`. */
export interface TetrisButtonProps extends ComponentPropsWithoutRef<'button'> {
  /** Marks the main button of a screen, which is in the accent colour and gets focus. */
  primary?: boolean | undefined;
}

/** A button in the look of the game. */
export const TetrisButton = /* @__PURE__ */ definePart<HTMLButtonElement, TetrisButtonProps>(
  'TetrisButton',
  'minofall-button',
  [buttonCss],
  ({ primary, className, ref, ...props }) => {
    const own = useRef<HTMLButtonElement>(null);
    useImperativeHandle(ref, () => own.current as HTMLButtonElement, []);
    const label = typeof props.children === 'string' ? props.children : '';
    useEffect(() => fitWords(label)(own.current), [label]);
    return (
      <button
        ref={own}
        type="button"
        className={joinClasses(className, primary && 'minofall-primary')}
        {...props}
      />
    );
  },
);
