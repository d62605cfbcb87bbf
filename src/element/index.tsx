import { createRoot, type Root } from 'react-dom/client';
import { spanish } from '../components/i18n/spanish';
import { PokerTable, type PokerTableProps } from '../components/poker-table/poker-table';
import css from '../styles/index.css?inline';
import { ATTRIBUTES, misspeltAttributes, propsFrom } from './attributes';
import { inheritedAttribute, rootsAround, removeThemeRules, themeCss } from './theme';

/** The DOM event that each callback becomes. Its `detail` is the callback's argument. */
const EVENTS = {
  onEvent: 'poker-event',
  onAction: 'poker-action',
  onHandComplete: 'poker-hand-complete',
  onError: 'poker-error',
} as const;

function define(): void {
  // A constructed sheet needs no style element, so a strict content security policy has nothing to block.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:host{display:block;width:100%}:host([hidden]){display:none}${css}`);
  const themes = removeThemeRules(sheet);

  class PokerTableElement extends HTMLElement {
    static observedAttributes = [...ATTRIBUTES, 'theme'];
    #themeSheet = new CSSStyleSheet();
    /** Hears when an ancestor changes its theme or its language. */
    #ancestors = new MutationObserver(() => this.#update());
    #root: Root | null = null;
    #config: PokerTableProps = {};
    #due = false;

    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet, this.#themeSheet];
      // A config that was set before this script ran is an own property, which would hide the accessor.
      if (Object.hasOwn(this, 'config')) {
        this.#config = this.config;
        Reflect.deleteProperty(this, 'config');
      }
    }

    /** Any of PokerTable's props. They win over the attributes. */
    get config(): PokerTableProps {
      return this.#config;
    }

    set config(config: PokerTableProps) {
      this.#config = config ?? {};
      this.#update();
    }

    connectedCallback() {
      for (const { root } of rootsAround(this))
        this.#ancestors.observe(root, { subtree: true, attributeFilter: ['data-fk-theme', 'lang'] });
      this.#update();
    }

    disconnectedCallback() {
      this.#ancestors.disconnect();
      this.#update();
    }

    attributeChangedCallback() {
      this.#update();
    }

    /** Waits a moment, so that several changes are one, and an element that is only moved keeps its game. */
    #update(): void {
      if (this.#due) return;
      this.#due = true;
      queueMicrotask(() => {
        this.#due = false;
        if (this.isConnected) return this.#render();
        this.#root?.unmount();
        this.#root = null;
      });
    }

    #render(): void {
      const { theme = this.getAttribute('theme') ?? undefined, ...props } = this.#props();
      this.#themeSheet.replaceSync(themeCss(themes, this, theme));
      if (!this.#root) for (const warning of misspeltAttributes(this)) props.onError!(warning);
      (this.#root ??= createRoot(this.shadowRoot!)).render(<PokerTable {...props} />);
    }

    #props(): PokerTableProps {
      const config = this.#config;
      const callbacks = Object.entries(EVENTS).map(([name, type]): [string, unknown] => [
        name,
        (detail: never) => {
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
          return (config[name as keyof typeof EVENTS] ?? (name === 'onError' ? console.error : undefined))?.(
            detail,
          );
        },
      ]);
      const strings = /^es\b/i.test(inheritedAttribute(this, 'lang') ?? '') ? spanish : undefined;
      return { strings, ...propsFrom(this), ...config, ...Object.fromEntries(callbacks) };
    }
  }

  customElements.define('poker-table', PokerTableElement);
}

if (typeof customElements !== 'undefined' && !customElements.get('poker-table')) define();
