"""The two neural models, on ONNX Runtime or on sentence-transformers."""

import hashlib
import logging
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from pincite.linkage.embedding import Embedding
from pincite.linkage.settings import LinkageSettings
from pincite.locations import cache_folder

log = logging.getLogger(__name__)

# Part of every cache key: raise it when a change here, in `convert` or in `embedding` alters an output.
VERSION = 3


def _identity(name: str) -> str:
    """A folder name for a model. A model in a local folder gets a new one when its files change."""
    files = sorted(Path(name).rglob("*")) if Path(name).is_dir() else []
    state = repr([VERSION, name, [(file.name, file.stat().st_mtime_ns) for file in files]])
    return (
        f"{re.sub(r'[^A-Za-z0-9]+', '-', Path(name).name)}-{hashlib.sha256(state.encode()).hexdigest()[:8]}"
    )


def _has_gpu() -> bool:
    # Importing torch takes seconds, so first look for the driver.
    if not shutil.which("nvidia-smi"):
        return False
    import torch

    return torch.cuda.is_available()


class NeuralModel:
    """A model on either runtime. Nothing is loaded until it is needed."""

    pairs: bool
    # Word pieces read of a sentence or a pair. Longer ones are mostly tables and formulas.
    limit: int

    def __init__(self, name: str, runtime: str = "auto", threads: int = 1) -> None:
        self.name, self.threads = name, threads
        self.runtime = runtime if runtime != "auto" else "torch" if _has_gpu() else "onnx"
        self.folder = cache_folder() / "neural" / _identity(name)
        self.key = f"{self.folder.name}-{self.runtime}"

    def download(self) -> None:
        """Fetch and convert the model, unless that was done before."""
        done = self.folder / ("model.onnx" if self.runtime == "onnx" else "downloaded")
        if done.exists():
            return
        log.info("Preparing %s, once, in %s", self.name, self.folder)
        from pincite.linkage.convert import convert, load_original

        if self.runtime == "onnx":
            convert(self.name, self.folder, pairs=self.pairs)
        else:
            load_original(self.name, pairs=self.pairs, download=True, device="cpu")
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "downloaded").touch()

    @cached_property
    def tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        self.download()
        if self.runtime == "onnx":
            tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        else:
            tokenizer = Tokenizer.from_str(self._original.tokenizer.backend_tokenizer.to_str())
        tokenizer.no_padding()
        tokenizer.enable_truncation(self.limit)
        return tokenizer

    @cached_property
    def _session(self) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        path = str(self.folder / "model.onnx")
        # That fused kernel is slower on a CPU than the two that it replaces.
        return onnxruntime.InferenceSession(
            path, options, providers=["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )

    @cached_property
    def _original(self) -> Any:
        import torch

        from pincite.linkage.convert import load_original

        self.download()
        torch.set_num_threads(self.threads)
        model = load_original(self.name, pairs=self.pairs, download=False)
        model.max_seq_length = self.limit
        return model

    def _run_onnx(self, encodings: Sequence[Any]) -> Iterator[list[np.ndarray]]:
        # One text a call. Int8 scales are taken over a whole batch, so in a batch a result would depend
        # on its neighbours; and with no padding this is also the faster way on a CPU.
        session = self._session
        names = [node.name for node in session.get_inputs()]

        def run(encoding: Any) -> list[np.ndarray]:
            inputs = {"input_ids": encoding.ids, "token_type_ids": encoding.type_ids}
            outputs = session.run(None, {name: np.array([inputs[name]], np.int64) for name in names})
            return [output[0] for output in outputs]

        # A pool starts no thread until it is used, and handing each text to a single one only costs time.
        with ThreadPoolExecutor(self.threads) as pool:
            yield from (pool.map if self.threads > 1 else map)(run, encodings)


class Embedder(NeuralModel):
    pairs, limit = False, 96

    def __call__(self, texts: Sequence[str]) -> list[Embedding]:
        encodings = [self.tokenizer.encode(text) for text in texts]
        outputs: Iterable[Sequence[np.ndarray]]
        if self.runtime == "onnx":
            outputs = self._run_onnx(encodings)
        else:
            rows = self._original.encode(list(texts), output_value=None, prompt="", show_progress_bar=False)
            outputs = (
                [row[key].float().cpu().numpy() for key in ("sentence_embedding", "token_embeddings")]
                for row in rows
            )
        return [
            Embedding.of(text, sentence, tokens, encoding.offsets)
            for text, encoding, (sentence, tokens) in zip(texts, encodings, outputs, strict=True)
        ]


class Reranker(NeuralModel):
    pairs, limit = True, 144

    def __call__(self, query: str, texts: Sequence[str]) -> np.ndarray:
        """The logit that each text answers the query."""
        if self.runtime == "onnx":
            encodings = [self.tokenizer.encode(query, text) for text in texts]
            logits = [logit for (logit,) in self._run_onnx(encodings)]
        else:
            pairs = [(query, text) for text in texts]
            logits = self._original.predict(pairs, activation_fn=lambda x: x, show_progress_bar=False)
        return np.array(logits, dtype=float).reshape(len(texts), -1)[:, -1]


def neural_models(settings: LinkageSettings, threads: int = 1) -> tuple[Embedder, Reranker]:
    return (
        Embedder(settings.embedding_model, settings.runtime, threads),
        Reranker(settings.cross_encoder, settings.runtime, threads),
    )


def download_models(settings: LinkageSettings) -> None:
    """Fetch what the preset needs, so that later jobs need no internet."""
    if settings.preset == "best":
        # Jobs may run on other machines than this one, so `auto` must be ready for a CPU as well.
        runtime = "torch" if settings.runtime == "torch" else "onnx"
        for model in neural_models(settings.model_copy(update={"runtime": runtime})):
            model.download()
