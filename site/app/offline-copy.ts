import { siteUrl } from './site-url.ts';

const quietMs = 2500;

/**
 * Starts the service worker, which copies the whole site. That would take half of a slow connection, so it waits
 * until the page has stopped fetching. Plain HTTP, other than localhost, has no service workers.
 */
export function keepOfflineCopy(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const fetches = new PerformanceObserver(wait);
  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      fetches.disconnect();
      navigator.serviceWorker?.register(siteUrl('sw.js'));
    }, quietMs);
  }
  fetches.observe({ type: 'resource' });
  wait();
}
