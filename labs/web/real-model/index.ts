/** A real model, by choice: what other widgets use. See docs/dev/real-model.md. */

export { modelBar, modelButton } from "./controls";
export { openModelSettings } from "./dialog";
export { explainFailure, type ModelFailure } from "./failure";
export { type Answered, callWithModel } from "./jobs";
export { currentModel, onModelChange, type RealModel } from "./state";
