import { reportFailure } from '../kit';

/** Gives the address that the browser is to open, or nothing once the link has been opened some other way. */
type Route = (url: string) => Promise<string | undefined>;
/** Gives a route for a link that the browser should not simply follow. */
type Router = (url: URL) => Route | undefined;

const routers: Router[] = [];

const routeOf = (url: string) =>
  /^https?:\/\//i.test(url) && URL.canParse(url)
    ? routers.map((router) => router(new URL(url))).find(Boolean)
    : undefined;

const inNewTab = (url: string | undefined) => void (url && open(url, '_blank', 'noopener,noreferrer'));

/** Opens a web address outside this page. */
export function openLink(url: string): void {
  const route = routeOf(url);
  if (route) route(url).then(inNewTab, reportFailure);
  else inNewTab(url);
}

function followAnchor(event: MouseEvent): void {
  const anchor = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[target=_blank]');
  if (event.button > 1 || !anchor || !routeOf(anchor.href)) return;
  event.preventDefault();
  openLink(anchor.href);
}

/** It applies to `openLink` and to every anchor that opens a tab. Of several, the first that has a route wins. */
export function routeLinks(router: Router): void {
  routers.push(router);
  // While capturing, since what is around an anchor may keep its clicks to itself.
  addEventListener('click', followAnchor, { capture: true });
  addEventListener('auxclick', followAnchor, { capture: true });
}
