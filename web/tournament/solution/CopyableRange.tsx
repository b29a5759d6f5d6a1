import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocale } from '../../app/language.js';
import { Blocks } from '../../ui/Blocks.js';
import { Button } from '../../ui/Button.js';
import { copyText } from '../../ui/Toast.js';

export function CopyableRange({ title, range }: { title?: string; range: string }): ReactElement {
  const locale = useLocale();
  const { say } = locale;
  return (
    <div className="onward">
      <Blocks blocks={[{ title, lines: [range || say('No hand', 'Nenhuma mão')] }]} />
      <Button
        icon={Copy}
        label={say('Copy range', 'Copiar range')}
        isDisabled={!range}
        onPress={() => void copyText(range, locale)}
      />
    </div>
  );
}
