"""Load a model with sentence-transformers, and turn it into an int8 ONNX file. Imports torch."""

import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic
from sentence_transformers import CrossEncoder, SentenceTransformer

from pincite.errors import PinciteError


def load_original(name: str, *, pairs: bool, download: bool, **options: Any) -> Any:
    """A `CrossEncoder` if the model reads pairs, else a `SentenceTransformer`."""
    transformers.logging.disable_progress_bar()
    try:
        return (CrossEncoder if pairs else SentenceTransformer)(
            name, local_files_only=not download, **options
        )
    except Exception as error:  # the hub client, its HTTP library and each loader have their own errors
        raise PinciteError(
            f"cannot load the model {name} ({type(error).__name__}: {str(error).partition(chr(10))[0]}). "
            "Without internet, name a folder that holds it, or use the fast preset."
        ) from error


class _Exported(torch.nn.Module):
    """One unpadded text in; out come a cross-encoder's logit, or the text's vector and its tokens'."""

    def __init__(self, model: Any, pairs: bool) -> None:
        super().__init__()
        self.model = model.model if pairs else model
        self.pairs = pairs
        self.typed = "token_type_ids" in model.tokenizer.model_input_names

    def forward(self, input_ids: torch.Tensor, token_type_ids: torch.Tensor) -> tuple[torch.Tensor, ...]:
        inputs = {"input_ids": input_ids} | ({"token_type_ids": token_type_ids} if self.typed else {})
        if self.pairs:
            return (self.model(**inputs).logits,)
        outputs = self.model(inputs | {"attention_mask": torch.ones_like(input_ids)})
        return outputs["sentence_embedding"], outputs["token_embeddings"]


def convert(name: str, folder: Path, *, pairs: bool) -> None:
    """Write `tokenizer.json` and `model.onnx`. The latter comes last and whole, so it marks success."""
    # PyTorch's fused attention is exported with guards for masks, which cost a twentieth of the time.
    plain = {"attn_implementation": "eager"}
    model = load_original(name, pairs=pairs, download=True, device="cpu", model_kwargs=plain)
    folder.mkdir(parents=True, exist_ok=True)
    ids = torch.ones(1, 8, dtype=torch.long)
    inputs = ["input_ids", "token_type_ids"]
    disabled = logging.root.manager.disable
    with tempfile.TemporaryDirectory(dir=folder) as scratch, warnings.catch_warnings(action="ignore"):
        exact, small, tokenizer = (Path(scratch, file) for file in ("exact", "model.onnx", "tokenizer.json"))
        logging.disable(logging.WARNING)  # the quantiser's advice is for developers
        try:
            torch.onnx.export(
                _Exported(model, pairs).eval(),
                (ids, torch.zeros_like(ids)),
                str(exact),
                input_names=inputs,
                dynamic_axes={key: {1: "tokens"} for key in inputs},
                opset_version=17,
                dynamo=False,
            )
            # Seven-bit weights cannot saturate on a CPU without VNNI, so CPUs agree with each other.
            quantize_dynamic(exact, small, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
        except (RuntimeError, ValueError) as error:
            raise PinciteError(f"cannot convert {name} to ONNX; set linkage.runtime to torch") from error
        finally:
            logging.disable(disabled)
        model.tokenizer.backend_tokenizer.save(str(tokenizer))
        tokenizer.replace(folder / tokenizer.name)
        small.replace(folder / small.name)
