import type { Environment } from '@belay/sdk';
import { without } from '../environment';

/** Files that say whom to trust on the network. They must be readable too. */
export const CERTIFICATE_VARIABLES = [
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'NODE_EXTRA_CA_CERTS',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
];

const PROXIES = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'];

/** Toolchains' variables are named one by one, since their prefixes also cover tokens. */
const ALLOWED = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'SHELL', 'PWD', 'LANG', 'LANGUAGE', 'LC_*', 'LOCALE_ARCHIVE', 'TZ'],
  ...['TERM', 'TERM_PROGRAM', 'TERM_PROGRAM_VERSION', 'COLORTERM', 'COLORFGBG', 'NO_COLOR', 'FORCE_COLOR'],
  ...['EDITOR', 'VISUAL', 'PAGER', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_STATE_HOME', 'XDG_CACHE_HOME'],
  ...['GIT_AUTHOR_NAME', 'GIT_AUTHOR_EMAIL', 'GIT_COMMITTER_NAME', 'GIT_COMMITTER_EMAIL', 'BELAY_*'],
  ...['ASDF_DIR', 'ASDF_DATA_DIR', 'MISE_CONFIG_DIR', 'MISE_DATA_DIR', 'NODENV_ROOT', 'NVM_DIR', 'NVM_BIN'],
  ...['PYENV_ROOT', 'RBENV_ROOT', 'RUSTUP_HOME', 'SDKMAN_DIR', 'VOLTA_HOME', 'GOROOT', 'JAVA_HOME', 'VIRTUAL_ENV'],
  ...CERTIFICATE_VARIABLES,
  ...PROXIES.flatMap((name) => [name, name.toLowerCase()]),
];

/** Keeps the variables that every confined session gets, and those that the further patterns name. */
export function allowedVariables(env: Environment, further: readonly string[]): Environment {
  return without(env, Object.keys(without(env, [...ALLOWED, ...further])));
}
