import '@fontsource-variable/inter';
import './tokens.css';
import './base.css';

export { Button, IconButton } from './button';
export { copyText, readClipboard } from './clipboard';
export { CommandLine } from './command-line';
export { confirm } from './confirm';
export { closeDialog, Dialog, isDialogOpen, showDialog } from './dialog';
export { EmptyState, Loading } from './empty-state';
export { ErrorBoundary } from './error-boundary';
export { Checkbox, Field, Select, TextArea, TextInput } from './fields';
export { focusHome, isComposing, markFocusHome, offerFocusHome } from './focus';
export { KitProvider } from './kit-provider';
export { ContextMenu, Menu, type MenuItem } from './menu';
export { ErrorNote, Message } from './message';
export { isMac } from './platform';
export { reportFailure, toast } from './toasts';
export { useAction } from './use-action';
