import { Upload } from 'lucide-react';
import type { ChangeEvent, ReactElement, ReactNode } from 'react';
import { buttonClass, type ButtonProps } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';

interface FileButtonProps extends Pick<ButtonProps, 'variant' | 'className'> {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** Opens the browser's file picker. */
export function FileButton({ onFiles, variant, className, children }: FileButtonProps): ReactElement {
  function pick({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(input.files ?? [])];
    // Or picking the same file again would go unnoticed.
    input.value = '';
    if (files.length > 0) onFiles(files);
  }
  return (
    <label className={classes(buttonClass({ variant }), 'relative', className)}>
      <Upload />
      {children}
      <input type="file" multiple className="sr-only" onChange={pick} />
    </label>
  );
}
