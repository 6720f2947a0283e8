import '@fontsource-variable/jetbrains-mono/wght.css';
import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import '@fontsource-variable/source-serif-4/wght-italic.css';
import 'katex/dist/katex.css';
import '../styles/stand-in-fonts.css';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/page.css';
import type { ComponentChildren, VNode } from 'preact';
import { LectureBar } from '../prose/index.ts';
import type { Page } from '../render/index.ts';
import { rootFrom } from './html.ts';

const courseTitle = 'Cycles per Byte';

/** The built files that a page loads, from the site's root. */
export interface Assets {
  script: string;
  styles: string[];
  /** The scripts that the page at `path` is sure to import. */
  imported(path: string): string[];
}

function Links({ pages, current }: { pages: Page[]; current: Page }): VNode {
  return (
    <>
      {pages.map(({ path, title, label, menu }) => (
        <a
          key={path}
          href={`/${path}`}
          aria-current={path === current.path ? 'page' : undefined}
          data-top={menu === undefined ? undefined : ''}
        >
          {label ?? title}
        </a>
      ))}
    </>
  );
}

export function Document({
  page,
  pages,
  assets,
  children,
}: {
  page: Page;
  pages: Page[];
  assets: Assets;
  children: ComponentChildren;
}): VNode {
  const top = pages.filter(({ menu }) => menu !== undefined).sort((a, b) => (a.menu ?? 0) - (b.menu ?? 0));
  const all = [...top, ...pages.filter(({ menu, path }) => menu === undefined && path !== 'not-found/')];
  return (
    <html lang="en-GB" data-root={rootFrom(page.path)}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{page.path ? `${page.title} · ${courseTitle}` : courseTitle}</title>
        <meta name="description" content={page.summary} />
        <link rel="icon" href="/icon.svg" />
        {assets.styles.map((sheet) => (
          <link key={sheet} rel="stylesheet" href={`/${sheet}`} />
        ))}
        <script type="module" src={`/${assets.script}`} />
        {assets.imported(page.path).map((script) => (
          <link key={script} rel="modulepreload" href={`/${script}`} fetchpriority="low" />
        ))}
      </head>
      <body data-layout={page.layout ?? 'text'}>
        <header class="masthead no-print">
          <a class="skip" href="#main">
            Skip to the text
          </a>
          <a class="brand" href="/">
            <img src="/icon.svg" alt="" width="22" height="22" />
            {courseTitle}
          </a>
          <nav aria-label="Main">
            <Links pages={top} current={page} />
            <button type="button" popovertarget="more-pages">
              <span class="masthead-wide">More</span>
              <span class="masthead-narrow">Menu</span>
            </button>
            <div id="more-pages" class="more-pages" popover="auto">
              <Links pages={all} current={page} />
            </div>
          </nav>
        </header>
        <main id="main">{children}</main>
        <LectureBar />
        <footer class="colophon no-print">
          <nav aria-label="All pages">
            <Links pages={all} current={page} />
          </nav>
          <p>Cycle counts are estimates, made by timing models from the instructions that QEMU executed.</p>
        </footer>
      </body>
    </html>
  );
}
