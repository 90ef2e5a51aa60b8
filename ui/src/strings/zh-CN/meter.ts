import type { meter as english } from '../en/meter';
import type { TranslationWithoutPlurals } from '../translation';

export const meter: TranslationWithoutPlurals<typeof english> = {
  'meter.context': '上下文：已用 {{percent}}%',
  'meter.contextOf': '上下文：{{tokens}} / {{window}} token',
  'meter.contextTokens': '上下文：{{tokens}} token，窗口大小未知',
  'meter.cost': '此对话的费用，取自 CLI 自己的数据',
  'meter.estimate': '此对话的费用，按价目表估算',
  'meter.about': '~{{usd}}',
  'meter.unpriced': '没有 {{models}} 的价格',
  'meter.noPrice': '无价格',
  'meter.credits': '{{credits}} 点数',
  'meter.creditsHelp': '提供方自己的计量单位，不是货币',
  'meter.nothing': '没有用量记录',
};
