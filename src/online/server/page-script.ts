/**
 * The page's only inline script. The app's files have relative addresses, so at `/huebox` it adds the last slash
 * before they load. A server cannot redirect there, since a proxy that strips the path sends it `/` either way.
 */
export const ADD_LAST_SLASH = String.raw`/(\/|\/index|\.html?)$/.test(location.pathname)||history.replaceState(null,"",location.href.replace(/[?#]|$/,"/$&"))`;
