// The custom element: it gathers attributes, properties and calls, and renders a preset with them.
import type { ReadError } from '@minofall/engine/replay';
import type { TetrisHandle } from '@minofall/react';
import { h, render } from 'preact';
import { createElement } from 'react';
import { attributesOf, unknownAttributesOf } from './attributes';
import { logError } from './errors';
import { Host, type PresetCode } from './Host';
import { eventOf, type Members } from './members';
import { PageContext, withEffects } from './react';

type Method = keyof TetrisHandle;

export function defineElement(members: Members, code: PresetCode): void {
  const { tag, props, callbacks, methods } = members;
  // A page can load the script twice. The first copy stands.
  if (customElements.get(tag)) return;
  const propsByAttribute = new Map(
    Object.keys(props).flatMap((prop) => attributesOf(prop).map((name) => [name, prop])),
  );

  class MinofallElement extends HTMLElement {
    static observedAttributes = [...propsByAttribute.keys()];

    readonly #shadow = this.attachShadow({ mode: 'open' });
    /** By prop. Text that could not be parsed is here as its error. */
    #values: Record<string, unknown> = {};
    #handle: TetrisHandle | null = null;
    readonly #waitingCalls: (() => void)[] = [];
    #isLoading = false;
    #isStale = false;
    #wasConnected = false;
    /** A browser may send no event when it takes focus from an element that is moved. */
    #hasFocus = false;

    constructor() {
      super();
      this.#shadow.addEventListener('focusin', () => {
        this.#hasFocus = true;
      });
      this.#shadow.addEventListener('focusout', () => {
        this.#hasFocus = false;
      });
    }

    attributeChangedCallback(name: string, _: string | null, text: string | null): void {
      this.#set(propsByAttribute.get(name) as string, text);
    }

    connectedCallback(): void {
      if (!this.#wasConnected) {
        this.#takeEarlyProperties();
        for (const name of unknownAttributesOf(this, MinofallElement.observedAttributes)) {
          logError(this, `There is no attribute "${name}".`);
        }
      }
      this.#wasConnected = true;
      this.#update();
    }

    disconnectedCallback(): void {
      if (this.#hasFocus && this.#handle?.getState().mode === 'manual') this.#handle.pause();
      this.#hasFocus = false;
      this.#update();
    }

    /** `moveBefore` keeps focus, so the game goes on. Its new place may have another language. */
    connectedMoveCallback(): void {
      this.#update();
    }

    /** What was set before the element was defined hides the accessor of the same name. */
    #takeEarlyProperties(): void {
      for (const [prop, value] of Object.entries(this)) {
        if (Object.hasOwn(props, prop) && Reflect.deleteProperty(this, prop))
          this.#set(prop, value);
      }
    }

    /** Vue and React set a property where there is one, so text is parsed here as in an attribute. */
    #set(prop: string, given: unknown): void {
      let value: unknown;
      try {
        value = typeof given === 'string' ? props[prop]?.(given.trim(), prop) : given;
      } catch (error) {
        value = error;
      }
      this.#values = { ...this.#values, [prop]: value ?? undefined };
      this.#update();
    }

    /** Changes that are made together are rendered together, since one may need another. */
    #update(): void {
      this.#isStale = true;
      queueMicrotask(() => this.#render());
    }

    #render(): void {
      if (!this.#isStale || !this.#wasConnected) return;
      this.#isStale = false;
      const host = createElement(Host, {
        element: this,
        members,
        code,
        values: this.#values,
        wiring: this.#wiring,
        onRender: (isLoading) => {
          this.#isLoading = isLoading;
          for (const call of this.#waitingCalls.splice(0)) call();
        },
      });
      const page = this.isConnected ? this.ownerDocument : null;
      render(h(PageContext.Provider, { value: page }, host), this.#shadow);
    }

    /** The preset's callbacks and ref. */
    readonly #wiring = {
      ...Object.fromEntries(
        callbacks.map((callback) => [callback, (detail: unknown) => this.#emit(callback, detail)]),
      ),
      ref: (handle: TetrisHandle | null): void => {
        this.#handle = handle;
      },
    };

    #emit(callback: string, detail: unknown): void {
      if (callback === 'onError') {
        const attribute = 'replay' in props ? 'replay' : 'opponent';
        logError(this, `${attribute} cannot be opened. ${(detail as ReadError).message}`);
      }
      this.dispatchEvent(
        new CustomEvent(eventOf(callback), { detail, bubbles: true, composed: true }),
      );
    }

    #call(method: Method, values: unknown[]): unknown {
      if (this.#isStale) withEffects(() => this.#render());
      const handle = this.#handle;
      const isRead = method.startsWith('get');
      if (handle && (isRead || !this.#isLoading))
        return Reflect.apply(handle[method], handle, values);
      // The game that is showing stops now. The pause also keeps its turn behind a waiting start.
      if (method === 'pause') handle?.pause();
      if (!isRead) this.#waitingCalls.push(() => this.#call(method, values));
      return undefined;
    }

    static {
      for (const name of new Set([...Object.keys(props), ...methods])) {
        function method(this: MinofallElement, ...values: unknown[]): unknown {
          return this.#call(name as Method, values);
        }
        function get(this: MinofallElement): unknown {
          // `undo` is both a prop and a method. It is set as the one, and read as the other.
          if (methods.includes(name as Method)) return method;
          return this.#values[name] instanceof Error ? undefined : this.#values[name];
        }
        function set(this: MinofallElement, value: unknown): void {
          this.#set(name, value);
        }
        const member = name in props ? { get, set } : { value: method, writable: true };
        Object.defineProperty(MinofallElement.prototype, name, { ...member, configurable: true });
      }
    }
  }

  customElements.define(tag, MinofallElement);
}
