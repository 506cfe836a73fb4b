import type { ReactElement } from 'react';
import { type ModuleManifest, optionalModules } from '#core/rules/modules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Switch } from '#ui/switch.tsx';

interface ModuleSwitchesProps {
  on: string[];
  onChange: (module: ModuleManifest, isOn: boolean) => void;
  disabled?: boolean;
}

export function ModuleSwitches({ on, onChange, disabled }: ModuleSwitchesProps): ReactElement[] {
  return optionalModules(useRules()).map((module) => (
    <div key={module.id}>
      <Switch
        label={module.name}
        className="font-medium"
        checked={on.includes(module.id)}
        disabled={disabled}
        onChange={(isOn) => onChange(module, isOn)}
      />
      <p className="-mt-1.5 pl-11.5 text-xs text-muted">
        {module.optional.summary} Written for {module.optional.system}.
      </p>
    </div>
  ));
}
