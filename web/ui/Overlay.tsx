// What opens over the page: a popover beside its button, or a sheet on the bottom edge.
import { Plus } from 'lucide-react';
import { useContext, type ReactElement, type ReactNode } from 'react';
import {
  Button as AriaButton,
  Dialog,
  DialogTrigger,
  Modal,
  ModalOverlay,
  OverlayTriggerStateContext,
  Popover,
} from 'react-aria-components';
import { useLocale } from '../app/language.js';
import { Button } from './Button.js';
import { classes, variables } from './classes.js';
import { useBackButton } from './useBackButton.js';
import { usePhone } from './usePhone.js';

interface PanelProps {
  title: string;
  /** More buttons for its head. */
  actions?: ReactNode;
  /** The label of the button that closes it, if not "Done". */
  closeLabel?: string;
  children: ReactNode;
}

/** In pixels from the window's edge. */
const PAST_SCROLLBAR = 20;

function Panel({ title, actions, closeLabel, children }: PanelProps): ReactElement {
  const { say } = useLocale();
  const overlay = useContext(OverlayTriggerStateContext);
  useBackButton(() => overlay?.close());
  return (
    <>
      <header className="row" role="none">
        <h2>{title}</h2>
        {actions}
        <Button
          onPress={() => overlay?.close()}
          look={closeLabel ? undefined : 'primary'}
          label={closeLabel ?? say('Done', 'Pronto')}
        />
      </header>
      {children}
    </>
  );
}

interface Opening {
  isOpen?: boolean;
  onOpenChange?: (isOpen: boolean) => void;
}

/** On a desk it stands in the middle of the screen. */
export function Sheet({ isOpen, onOpenChange, ...panel }: PanelProps & Opening): ReactElement {
  return (
    <ModalOverlay className="backdrop" isDismissable {...{ isOpen, onOpenChange }}>
      <Modal className="sheet">
        <Dialog className="panel" aria-label={panel.title}>
          <Panel {...panel} />
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

interface EditorProps extends PanelProps, Opening {
  /** A React Aria button. */
  trigger: ReactNode;
  /** Of the popover, in pixels. */
  width?: number;
}

/** A button that opens a popover, or a sheet on a phone. Changes made in it apply at once. */
export function Editor({
  trigger,
  width,
  isOpen,
  onOpenChange,
  ...panel
}: EditorProps): ReactElement {
  return (
    <DialogTrigger {...{ isOpen, onOpenChange }}>
      {trigger}
      {usePhone() ? (
        <Sheet {...panel} />
      ) : (
        <Popover
          className="popover"
          aria-label={panel.title}
          placement="bottom start"
          containerPadding={PAST_SCROLLBAR}
          style={variables({ '--panel-width': width && `${width}px` })}
        >
          {/* The popover is itself the dialog, so that its hidden Dismiss buttons are inside one. */}
          <div className="panel">
            <Panel {...panel} />
          </div>
        </Popover>
      )}
    </DialogTrigger>
  );
}

interface SettingProps extends Omit<EditorProps, 'trigger'> {
  /** What is in force, as in "Blinds 200/400". Without it the chip offers the title. */
  value?: string | false;
  fault?: boolean;
  /** Takes the setting out of force. */
  onClear?: () => void;
}

/** A chip that states its value. Every setting in force must show in one. */
export function Setting({ value, fault, onClear, actions, ...editor }: SettingProps): ReactElement {
  const { say } = useLocale();
  const chip = (
    <AriaButton
      className={classes('chip', !value && 'unset')}
      data-setting={editor.title}
      data-fault={fault || undefined}
    >
      {!value && <Plus aria-hidden />}
      <span>{value || editor.title}</span>
    </AriaButton>
  );
  const clear = onClear && (
    <Button look="quiet" label={say('Clear', 'Limpar')} isDisabled={!value} onPress={onClear} />
  );
  return (
    <Editor
      {...editor}
      trigger={chip}
      actions={
        <>
          {actions}
          {clear}
        </>
      }
    />
  );
}
