export const meter = {
  'meter.context': 'Context: {{percent}}% used',
  'meter.contextOf': 'Context: {{tokens}} of {{window}} tokens',
  'meter.contextTokens': 'Context: {{tokens}} tokens, of a window that is not known',
  'meter.cost': "Cost of this conversation, by the CLI's own figure",
  'meter.estimate': 'Cost of this conversation, estimated from a price list',
  'meter.about': '~{{usd}}',
  'meter.unpriced': 'No price for {{models}}',
  'meter.noPrice': 'No price',
  'meter.credits': '{{credits}} credits',
  'meter.creditsHelp': "The provider's own unit, which is not money",
  'meter.nothing': 'No usage recorded',
} as const;
