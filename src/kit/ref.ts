import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

export interface Ref<Found = HTMLElement> {
  value?: Found;
}

/** Hands a template's element to a controller. Lit's own `ref` also clears it on removal, for half a kilobyte more. */
export const ref = directive(
  class extends Directive {
    render: (target?: Ref<Element>) => unknown = () => noChange;

    override update({ element }: ElementPart, [target]: [Ref<Element>?]) {
      if (target) target.value = element;
      return noChange;
    }
  },
);
