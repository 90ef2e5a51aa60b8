import { createElement, type ComponentType } from 'react';
import type { Page } from '../navigation';

const pages = new Map<Page, ComponentType>();

export const addPage = (page: Page, View: ComponentType) => void pages.set(page, View);

export function CurrentPage({ page }: { page: Page }) {
  const View = pages.get(page);
  return View ? createElement(View) : null;
}
