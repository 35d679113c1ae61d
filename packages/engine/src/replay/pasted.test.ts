import { describe, expect, test } from 'vitest';
import { encodeReplay, loadGame, saveGame } from './index';
import { accepted, codeOf, resultOf, sampleGame } from './testing/texts';

const game = sampleGame();
const replay = encodeReplay(game);
const save = saveGame(game);

const wrap = (text, width, between) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(between);
const link = (text) => `https://example.com/games/#/replay?replay=${text}`;

const PASTED = {
  'spaces and a newline': (text) => ` \t${text} \r\n`,
  quotes: (text) => `"${text}"`,
  'curly quotes and a full stop': (text) => `„${text}”.`,
  'a byte-order mark': (text) => `\ufeff${text}`,
  'a misread byte-order mark': (text) => `ï»¿${text}`,
  'UTF-16 read as bytes': (text) => wrap(text, 1, '\0'),
  'line breaks': (text) => wrap(text, 72, '\r\n'),
  'a quoted reply': (text) => `> > ${wrap(link(text), 23, '\n> > ')}\n> Can you beat it?`,
  'soft line breaks': (text) => wrap(link(text).replace('=', '=3D'), 75, '=\r\n'),
  'invisible breaks': (text) => wrap(text, 20, '\u200b\u00ad'),
  'a JSON string with line breaks': (text) => JSON.stringify(wrap(text, 72, '\r\n')),
  'Markdown escapes': (text) => text.replace(/[-_]/g, '\\$&'),
  'percent-encoding': (text) => text.replace(/./g, (c) => `%${c.charCodeAt(0).toString(16)}`),
  'a form field': (text) => `${new URLSearchParams({ text: ` ${wrap(text, 60, ' \r\n')}` })}`,
  'a link': link,
  'a query with more in it': (text) => `https://example.com/?a=1&r=${text}&utm_source=x#top`,
  'a fragment': (text) => `<https://example.com/#${text}>`,
  'a link in a link in a link': (text) =>
    `https://example.org/?u=${encodeURIComponent(encodeURIComponent(link(wrap(text, 70, '\n'))))}`,
  'a sentence with a stray %': (text) => `100% mine: [look](${link(text)}) and tell me`,
  'words on the next line': (text) => `${text}\nSent from my phone`,
  'a Markdown link with a shortened label': (text) => `[${text.slice(0, 8)}…](${link(text)})`,
  'an HTML link after a shortened title': (text) =>
    `<a title="${text.slice(0, 60)}..." href="${link(text)}">${text.slice(0, 20)}</a>`,
  'a copy with its middle left out': (text) => `${text.slice(0, 30)}…${text.slice(-9)} ${text}`,
  'a second try after a cut': (text) => `${text.slice(0, -20)}\n${text}`,
  'a second try after a changed letter': (text) => `${text.replace('eyJ', 'eyK')}, sorry: ${text}`,
  'a second try after an added letter': (text) => `${text}x ${text}`,
  'a text after one of a newer format': (text) => `${text.replace('2-', '3-')} ${text}`,
  'a text after an impossible length': (text) => `${text.slice(0, 5)}99999999999-0- ${text}`,
  'a text after thousands of heads that claim it': (text) =>
    `${`${text.slice(0, 5)}500000-0-`.repeat(100_000)} ${text}`,
  'both kinds on two lines': () => `${save}\n${replay}\n${save}`,
  'a link with both kinds': () => `https://example.com/?save=${save}&replay=${replay}`,
};

describe.each([
  ['replay', replay, resultOf, save, (result) => result],
  ['save', save, loadGame, replay, (result) => saveGame(result.game)],
])('a %s', (_, text, read, otherKind, contents) => {
  test.each(Object.entries(PASTED))('is read from %s', (_, paste) => {
    expect(contents(accepted(read(paste(text))))).toEqual(contents(read(text)));
  });

  test.each([
    ['notText', undefined],
    ['notText', null],
    ['notText', 42],
    ['notText', [text]],
    ['notText', Symbol('text')],
    ['empty', ''],
    ['empty', '\ufeff "" \n'],
    ['unrecognized', 'hello'],
    ['unrecognized', 'こんにちは'],
    ['unrecognized', link('')],
    ['wrongKind', otherKind],
    ['newerVersion', text.replace('2-', '3-')],
    ['newerVersion', `${text.slice(0, 3)}12-anything`],
    ['cutOff', `${link(text.slice(0, -9))}&lang=en`],
    ['cutOff', `${text.slice(0, 100)}…`],
    ['cutOff', `[${text.slice(0, 8)}…](${link(text.slice(0, -1))})`],
    ['unrecognized', 'a '.repeat(8_000_000)],
    ['unrecognized', '%41'.repeat(1_000_000)],
    ['altered', `${text}x`],
    ['altered', `${text.slice(0, 50)}!${text.slice(51)}`],
    ['altered', `${text.slice(0, 50)}AA${text.slice(50)}`],
    ['tooLarge', `${text.slice(0, 5)}99999999999-0-AAAA`],
    ['tooLarge', text.padEnd(16_000_001)],
  ])('gives %s (%#)', (code, given) => {
    expect(read(given)).toEqual({ ok: false, error: { code, message: expect.any(String) } });
  });

  test('is cut off at every length', () => {
    for (let length = 1; length < text.length; length++) {
      expect(codeOf(read(text.slice(0, length)))).toBe('cutOff');
    }
  });

  test('is refused with any one character changed', () => {
    const headLength = /^\w+-\d+-\d+-/.exec(text)[0].length;
    for (let index = 0; index < text.length; index++) {
      const changed =
        text.slice(0, index) + (text[index] === '7' ? '8' : '7') + text.slice(index + 1);
      expect(codeOf(read(changed))).toMatch(index < headLength ? /^(?!ok)/ : 'altered');
    }
  });
});
