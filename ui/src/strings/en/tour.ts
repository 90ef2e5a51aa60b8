export const tour = {
  'settingGroup.tour': 'Tour',
  'tour.name': 'Tour',
  'tour.replay': 'Take the tour',
  'tour.position': '{{step}} of {{total}}',
  'tour.back': 'Back',
  'tour.next': 'Next',
  'tour.done': 'Done',
  'tour.skip': 'Skip the tour',

  'tour.start.title': 'Start a task',
  'tour.start.text':
    'Type what you want done and press Enter. A worktree keeps it apart from other work, and several agents can race on one task.',
  'tour.watch.title': 'See who needs you',
  'tour.watch.text':
    'Each agent has a card with its state. One that waits for you turns amber. All keep running when this window closes.',
  'tour.review.title': 'Review and land',
  'tour.review.text':
    'Read the diff beside the terminal, and send comments back. Then land the worktree from its menu. Whatever Belay removes can be restored.',
  'tour.find.title': 'Find anything',
  'tour.find.text': 'One search reaches every session, command, file and setting, and this tour too.',
} as const;
