/** In the fragment of a sign-in link: the page runs in Belay's own browser profile. */
export const APP_WINDOW_PARAMETER = 'app-window';
