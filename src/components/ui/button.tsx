import type { ButtonHTMLAttributes } from 'react';
import { flag } from './attributes';

export function Button({
  primary,
  ...rest
}: ButtonHTMLAttributes<HTMLButtonElement> & { primary?: boolean }) {
  return <button type="button" className="fk-button" data-primary={flag(primary)} {...rest} />;
}
