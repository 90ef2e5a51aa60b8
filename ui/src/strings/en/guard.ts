export const guard = {
  'guard.turnOn': 'Turn the key guard on',
  'guard.turnOff': 'Turn the key guard off',
  'guard.isOn': 'The key guard is on',
  'guard.droppedKey': 'The key guard held back {{key}}.',
  'guard.droppedCommand': 'The key guard does not allow {{command}}.',
} as const;
