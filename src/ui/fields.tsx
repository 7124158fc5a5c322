// The form fields of the setup page and the settings: radio buttons, a select, a number stepper, a slider and a switch.

import "./fields.css";
import { clsx } from "clsx";
import { type ReactNode, useId } from "react";
import { Button } from "./button.tsx";
import { UI_ICONS } from "./icon.tsx";
import { useText } from "./locale.ts";
import { useControlled } from "./use-controlled.ts";

interface FieldProps<Value> {
  readonly label: string;
  /** A line of explanation under the label. */
  readonly about?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function Label({
  id,
  label,
  about,
}: {
  readonly id?: string;
  readonly label: string;
  readonly about?: string;
}): ReactNode {
  return (
    <span className="field-label">
      <b id={id}>{label}</b>
      {about && <small className="soft">{about}</small>}
    </span>
  );
}

/** A titled card of fields. */
export function FieldGroup({
  title,
  aside,
  children,
}: {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <section className="card field-group">
      <div className="spread">
        <h2 className="caption">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly choices: readonly Value[];
  readonly nameOf?: (value: Value) => string;
  readonly hideLabel?: boolean;
}

/** Radio buttons, for a few choices. */
export function Choice<Value extends string | number>(
  props: ChoiceProps<Value> & { readonly pictureOf?: (value: Value) => ReactNode },
): ReactNode {
  const { label, about, value, choices, nameOf = String, pictureOf, hideLabel } = props;
  const onChange = useControlled(props.onChange);
  const id = useId();
  return (
    <div className={clsx("field wrapping", hideLabel && "bare")} role="radiogroup" aria-label={label}>
      {!hideLabel && <Label label={label} about={about} />}
      <div className="choices">
        {choices.map((choice) => (
          <label key={choice}>
            <input type="radio" name={id} checked={choice === value} onChange={() => onChange(choice)} />
            {pictureOf?.(choice)}
            {nameOf(choice)}
          </label>
        ))}
      </div>
    </div>
  );
}

/** A native `<select>`, for many choices. */
export function Select<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { label, about, value, choices, nameOf = String, hideLabel } = props;
  const onChange = useControlled(props.onChange);
  return (
    <div className={clsx("field", hideLabel && "bare")}>
      {!hideLabel && <Label label={label} about={about} />}
      <select
        className="text-input"
        aria-label={label}
        value={choices.indexOf(value)}
        onChange={({ target }) => onChange(choices[Number(target.value)] ?? value)}
      >
        {choices.map((choice, index) => (
          <option key={choice} value={index}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface StepperProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly picture?: ReactNode;
  readonly nameOf?: (value: number) => string;
}

export function Stepper({
  label,
  about,
  value,
  min,
  max,
  step = 1,
  picture,
  nameOf = String,
  onChange,
}: StepperProps): ReactNode {
  const t = useText();
  // The buttons use `aria-disabled`, since `disabled` would drop the keyboard's focus at the end of the range.
  const go = (by: number): void => onChange(Math.min(max, Math.max(min, value + by)));
  return (
    <div className="field">
      {picture}
      <Label label={label} about={about} />
      <div className="stepper">
        <Button
          icon={UI_ICONS.minus}
          label={t("ui.fewer", { label })}
          aria-disabled={value <= min}
          onClick={() => go(-step)}
        />
        <output aria-label={label}>{nameOf(value)}</output>
        <Button
          icon={UI_ICONS.plus}
          label={t("ui.more", { label })}
          aria-disabled={value >= max}
          onClick={() => go(step)}
        />
      </div>
    </div>
  );
}

/** A slider from 0 to 1, in steps of a tenth. */
export function Slider({ label, value, onChange }: FieldProps<number>): ReactNode {
  return (
    <label className="field wrapping">
      <Label label={label} />
      <input
        className="slider"
        type="range"
        max={100}
        step={10}
        value={value * 100}
        onChange={({ target }) => onChange(target.valueAsNumber / 100)}
      />
    </label>
  );
}

export function Toggle({
  label,
  about,
  value,
  disabled,
  onChange,
}: FieldProps<boolean> & { readonly disabled?: boolean }): ReactNode {
  const id = useId();
  const toggle = useControlled(onChange);
  return (
    <label className="field">
      <Label id={id} label={label} about={about} />
      <input
        className="toggle"
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-checked={value}
        checked={value}
        disabled={disabled}
        onChange={(event) => toggle(event.target.checked)}
      />
    </label>
  );
}
