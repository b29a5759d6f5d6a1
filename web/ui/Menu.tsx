import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

export interface MenuEntry {
  label: string;
  icon?: LucideIcon;
  href?: string;
  onAction?: () => void;
}

/** `trigger` is a React Aria button. */
export function Menu({
  trigger,
  entries,
}: {
  trigger: ReactNode;
  entries: (MenuEntry | false | undefined)[];
}): ReactElement {
  return (
    <MenuTrigger>
      {trigger}
      <Popover className="popover" placement="bottom end">
        <AriaMenu className="menu">
          {entries.map((entry) => {
            if (!entry) return null;
            const { label, icon: Icon, ...action } = entry;
            return (
              <MenuItem key={label} textValue={label} {...action}>
                {Icon && <Icon aria-hidden />}
                {label}
              </MenuItem>
            );
          })}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
