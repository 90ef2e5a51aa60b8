import { messageOf } from '@belay/sdk';
import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { t } from '../strings';
import { Button } from './button';
import styles from './error-boundary.module.css';

interface Props {
  onError?: (error: unknown) => void;
  children: ReactNode;
}

/** Keeps one panel's failure from taking the others with it. */
export class ErrorBoundary extends Component<Props, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: messageOf(error) };
  }

  override componentDidCatch(error: unknown) {
    this.props.onError?.(error);
  }

  override render() {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <div role="alert" className={styles.failure} title={this.state.failure}>
        <TriangleAlert />
        <span>{t('common.panelFailed')}</span>
        <Button variant="quiet" onClick={() => this.setState({ failure: undefined })}>
          {t('common.retry')}
        </Button>
      </div>
    );
  }
}
