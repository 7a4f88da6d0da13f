import type { ComponentChildren, InputHTMLAttributes, TextareaHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { t } from "../words";
import { Button } from "./button";

export interface Chosen<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type Field<Value> = Chosen<Value> & { label: string };

interface ChoiceProps<Value extends string> extends Field<Value> {
  options: Record<Value, string>;
  picture?: (value: Value) => ComponentChildren;
  note?: string;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{props.label}</legend>
      <div class={props.picture ? "chips pictured" : "chips"}>
        {(Object.keys(props.options) as Value[]).map((option) => (
          <label key={option} class="chip">
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            <span>
              {props.picture?.(option)}
              {props.options[option]}
            </span>
          </label>
        ))}
      </div>
      {props.note && <p class="note">{props.note}</p>}
    </fieldset>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export function Stepper(props: Field<number> & { least: number; most: number }) {
  const { label, value, least, most, onChange } = props;
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="stepper">
        <Button
          icon="minus"
          repeats="quickly"
          label={t("fewer")}
          unavailable={value <= least}
          onClick={() => onChange(value - 1)}
        />
        <output>{value}</output>
        <Button
          icon="plus"
          repeats="quickly"
          label={t("more")}
          unavailable={value >= most}
          onClick={() => onChange(value + 1)}
        />
        <input
          type="range"
          aria-label={label}
          min={least}
          max={most}
          value={value}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      </div>
    </fieldset>
  );
}

type LineProps = Field<string> & Pick<InputHTMLAttributes, "maxLength">;

/** For a name or a title, in any script. */
export function NameLine({ label, onChange, ...input }: LineProps) {
  return (
    <label class="text-box">
      {label}
      <input
        dir="auto"
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
    </label>
  );
}

/** Whether a key is picking Chinese characters, say. Safari tells only by the key's code. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

export type BoxLooks = Pick<TextareaHTMLAttributes, "rows" | "inputMode" | "placeholder">;

export function TextBox(props: Field<string> & BoxLooks & { onEnter?: () => void }) {
  const { label, onChange, onEnter, ...box } = props;
  return (
    <label class="text-box">
      {label}
      <textarea
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        enterkeyhint={onEnter && "go"}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || isComposing(event) || !onEnter) return;
          event.preventDefault();
          onEnter();
        }}
        {...box}
      />
    </label>
  );
}

export function Form(props: { onSubmit: () => void; children: ComponentChildren }) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}
