// Most assembly wants only names for numbers from the preprocessor, whose start costs as much as all other tools.

const definition = /^[ \t]*#[ \t]*define[ \t]+([A-Za-z]\w*)[ \t]+(\d\w{0,19})[ \t]*$/gm;
const reserved = /\b(_[A-Z_]|(defined|PPC|powerpc|vector|pixel|bool)\b)/;
/** Other directives, comments, character constants, trigraphs, joined lines, and anything but plain ASCII. */
const unusual = /^[ \t]*(#|%:)|\/[/*]|'|\?\?|\\[ \t]*$|\\[uU][\da-fA-F]{4}|[^\t\n -~]/m;
/** A string, a number as the preprocessor sees one, or a name. */
const token = /"[^"\\\n]*(?:\\.[^"\\\n]*)*("?)|\.?\d(?:[eEpP][+-]|[\w.])*|[A-Za-z_]\w*/g;
/** Beside these, the preprocessor may add a space or read a longer token. */
const touching = /[\w.$\\"]/;

/** What the preprocessor makes of a text without comments, if all that it has to do is to replace names by numbers. */
export function substituteNumbers(text: string): string | undefined {
  if (reserved.test(text) || unusual.test(text.replace(definition, ''))) return undefined;
  const numbers = new Map<string, string>();
  let certain = true;

  function substitute(found: string, closingQuote: string | undefined, at: number, line: string): string {
    const [before = '', after = ''] = [line[at - 1], line[at + found.length]];
    const number = numbers.get(found);
    if (closingQuote === '' || ((number || found[0] === '"') && touching.test(before + after))) certain = false;
    return number ? number + (after === '+' || after === '-' ? ' ' : '') : found;
  }

  const lines = text.split('\n').map((line) => {
    const [[, name, number] = []] = line.includes('define') ? line.matchAll(definition) : [];
    if (!name) return line.replace(token, substitute);
    if (numbers.has(name)) certain = false;
    numbers.set(name, number);
    return '';
  });
  return certain ? lines.join('\n') : undefined;
}
