import { useContext } from 'react';
import { createDisplay, DisplayContext, type Display } from './display';
import type { AllStrings } from './english';
import { tableWords } from './english/table';

const ENGLISH_DISPLAY = /* @__PURE__ */ createDisplay<AllStrings>(tableWords, true, null);

/** The words and number formats of the table around a component. Outside a table they are English. */
export const useDisplay = (): Display => useContext(DisplayContext) ?? ENGLISH_DISPLAY;
