import { createHash } from 'node:crypto';
import modules from 'virtual:pages';
import { renderToString } from 'preact-render-to-string';
import { LessonExercises } from '../exercises/index.ts';
import {
  chooseKernels,
  type KernelChoice,
  kernelDataFiles,
  prepareKernels,
  programDataFiles,
} from '../figures/index.ts';
import icon from '../icon.svg?raw';
import { dataPaths } from '../kernel-data.ts';
import type { SearchEntry } from '../pages/search/find.ts';
import { components, References, termPath } from '../prose/index.ts';
import {
  type Content,
  type Course,
  type Lesson,
  type Page,
  type PageSource,
  readLiterature,
  readOutline,
  renderWithState,
  type Subpage,
} from '../render/index.ts';
import { type Assets, Document } from './Document.tsx';
import { hoistStyles, relocate, type Section, sections } from './html.ts';
import { LessonClosing, LessonOpening } from './LessonFrame.tsx';

interface Rendered {
  page: Page | Lesson;
  html: string;
  sections: Section[];
  islands: Set<string>;
}

export interface Site {
  islands: string[];
  /** Everything but the bundles, by path. */
  files(assets: Assets): Map<string, string | Uint8Array>;
}

async function renderPage(course: Course, page: Page | Lesson, Content: Content): Promise<Rendered> {
  const { html, islands } = await renderWithState(course, () => (
    <>
      <Content components={components} />
      {'slug' in page && <LessonExercises slug={page.slug} />}
      <References />
      {'slug' in page && <LessonClosing lesson={page} />}
    </>
  )).catch((cause) => {
    throw new Error(`The page /${page.path} failed: ${cause.message}`, { cause });
  });
  return { page, html, islands, sections: sections(html) };
}

async function renderWithSubpages(course: Course, { path, file, subpages }: PageSource): Promise<Rendered[]> {
  const [page] = [...course.lessons, ...course.pages].filter((candidate) => candidate.path === path);
  const first = await renderPage(course, page, modules[file].default as Content);
  const below = subpages ? await (modules[subpages].default as () => Subpage[] | Promise<Subpage[]>)() : [];
  return [first, ...(await Promise.all(below.map((subpage) => renderPage(course, subpage, subpage.Content))))];
}

function pageFiles(course: Course, { page, html, sections }: Rendered, assets: Assets): [string, string][] {
  const hoisted = hoistStyles(html);
  const sheet = `assets/page-${createHash('sha256').update(hoisted.css).digest('hex').slice(0, 8)}.css`;
  const styles = hoisted.css ? [...assets.styles, sheet] : assets.styles;
  const document = renderToString(
    <Document page={page} pages={course.pages} assets={{ ...assets, styles }}>
      {'slug' in page ? (
        <LessonOpening lesson={page} course={course} sections={sections} />
      ) : (
        <header class="opening">
          <h1>{page.title}</h1>
          <p class="standfirst">{page.summary}</p>
        </header>
      )}
      <div class="prose" dangerouslySetInnerHTML={{ __html: hoisted.html }} />
    </Document>,
  );
  return [
    [`${page.path}index.html`, `<!doctype html>${relocate(document, page.path)}`],
    ...(hoisted.css ? [[sheet, hoisted.css] as [string, string]] : []),
  ];
}

function searchEntries(course: Course, rendered: Rendered[]): SearchEntry[] {
  const prose = rendered
    .filter(({ page }) => !['glossary/', 'not-found/'].includes(page.path))
    .flatMap(({ page, sections }) =>
      sections.map(({ id, heading, text, names }) =>
        id
          ? { id: `${page.path}#${id}`, page: page.title, heading, text, names }
          : {
              id: page.path,
              page: '',
              heading: page.title,
              text: `${page.summary} ${text}`,
              slug: (page as Lesson).slug,
            },
      ),
    );
  const terms = [...course.glossary].map(([heading, text]) => ({
    id: termPath(heading),
    page: 'Glossary',
    heading,
    text,
  }));
  return [...prose, ...terms];
}

/** Renders the pages, and computes the kernels' figures on the way. */
export async function renderSite(sources: PageSource[], options: KernelChoice & { preview: boolean }): Promise<Site> {
  const course = { ...readOutline(sources), ...readLiterature(options.preview) };
  chooseKernels(options);
  const render = (source: PageSource) => renderWithSubpages(course, source);
  // Lessons wait for their runs side by side. The other pages follow one by one, because one of them times QEMU.
  const isLesson = ({ path }: PageSource) => path.startsWith('lessons/');
  const [, ...lessons] = await Promise.all([
    options.preview || prepareKernels(),
    ...sources.filter(isLesson).map(render),
  ]);
  const rendered: Rendered[] = [];
  for (const source of sources.filter((source) => !isLesson(source))) rendered.push(...(await render(source)));
  rendered.push(...lessons.flat());
  const kernelFiles = await kernelDataFiles(options.preview);

  return {
    islands: [...new Set(rendered.flatMap(({ islands }) => [...islands]))],
    files: (assets) =>
      new Map<string, string | Uint8Array>([
        ...rendered.flatMap((page) => pageFiles(course, page, assets)),
        ...kernelFiles,
        ...programDataFiles(),
        [dataPaths.search, JSON.stringify(searchEntries(course, rendered))],
        ['icon.svg', icon],
      ]),
  };
}
