import { useEffect, useState, type ReactElement } from 'react';
import { useLocale } from '../app/language.js';
import { Icon, type IconName } from './Icon.js';

interface Props {
  label: string;
  text: () => string;
  icon?: IconName;
}

const SHOWN_MS = 1800;

export function CopyButton({ label, text, icon = 'copy' }: Props): ReactElement {
  const { say } = useLocale();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      // Browsers keep the clipboard from a page that is not on HTTPS or localhost.
      prompt(say('Copy this text:', 'Copie este texto:'), text());
    }
  }

  return (
    <button onClick={() => void copy()} aria-live="polite">
      <Icon name={copied ? 'check' : icon} />
      {copied ? say('Copied', 'Copiado') : label}
    </button>
  );
}
