import {
  createElement,
  type ForwardRefExoticComponent,
  Fragment,
  forwardRef,
  type PropsWithoutRef,
  type ReactNode,
  type Ref,
  type RefAttributes,
} from 'react';
import { useDirection } from './readable';
import { StyleSheet } from './StyleSheet';
import { useScope } from './scope';

export type Part<Element, Props> = ForwardRefExoticComponent<
  PropsWithoutRef<Props> & RefAttributes<Element>
>;

export function joinClasses(...classes: (string | false | undefined)[]): string {
  return classes.filter(Boolean).join(' ');
}

/**
 * A component that needs a root above it. `render` gets the caller's props ready to spread on
 * its element: with the ref, the direction of the labels, and the part's own class ahead of
 * the caller's. The part brings its `sheets`, which are texts of CSS.
 */
export function definePart<Element, Props extends { className?: string | undefined }>(
  name: string,
  className: string,
  sheets: readonly string[],
  render: (props: Props & { ref: Ref<Element> }) => ReactNode,
): Part<Element, Props> {
  const part = forwardRef<Element, Props>((given, ref) => {
    const props = given as Props;
    useScope(`<${name}>`);
    const dir = useDirection();
    return createElement(
      Fragment,
      null,
      ...sheets.map((css) => createElement(StyleSheet, { css })),
      render({ dir, ...props, ref, className: joinClasses(className, props.className) }),
    );
  });
  part.displayName = name;
  return part;
}
