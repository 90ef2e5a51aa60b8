import type { OperationName } from '../operations';

/**
 * All that a paired device may call: what the phone's screens need. A new operation is refused until it is listed.
 * Nothing that issues a token, changes a setting or names a program to run belongs here.
 */
export const DEVICE_OPERATIONS: readonly OperationName[] = [
  'checkouts.refresh',
  'conversations.exchange',
  'conversations.export',
  'conversations.turns',
  'delivery.cancel',
  'delivery.enqueue',
  'delivery.list',
  'delivery.retry',
  'notifications.list',
  'review.comment',
  'review.comments',
  'review.commit',
  'review.deleteComments',
  'review.diff',
  'review.editComment',
  'review.file',
  'review.mark',
  'review.revert',
  'review.revertTurn',
  'review.reverts',
  'review.sendComments',
  'review.stage',
  'review.undoRevert',
  'review.unreviewed',
  'review.unstage',
  'sessions.answer',
  'sessions.fork',
  'sessions.interrupt',
  'sessions.list',
  'sessions.markRead',
  'sessions.resume',
  'sessions.show',
];
