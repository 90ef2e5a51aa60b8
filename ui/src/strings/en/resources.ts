export const resources = {
  'resources.memory': 'Memory in use',
  'resources.megabytes': '{{amount, number}} MB',
  'resources.gigabytes': '{{amount, number}} GB',
  'resources.ports': 'Listens on {{ports}}',
  'resources.parked': 'This agent was parked while idle.',
} as const;
