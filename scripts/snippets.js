import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** The TypeScript snippets of the README and the manual. `line` is the line of its page that a snippet's fence is on. */
export function snippets() {
  const pages = [
    'README.md',
    'stories/introduction.mdx',
    ...readdirSync('docs').map((name) => `docs/${name}`),
  ];
  return pages
    .filter((page) => /\.mdx?$/.test(page))
    .flatMap((page) => {
      const text = readFileSync(page, 'utf8');
      return Array.from(
        text.matchAll(/^```(tsx?)\n([^]*?)^```/gm),
        ({ 1: language, 2: code, index }, at) => ({
          name: `${basename(page)}.${at + 1}.${language}`,
          line: text.slice(0, index).split('\n').length,
          code,
        }),
      );
    });
}
