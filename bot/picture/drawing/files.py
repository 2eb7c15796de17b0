"""A finished picture as the bytes of a file."""

from io import BytesIO

from PIL import Image


def jpeg(image: Image.Image, quality: int, subsampling: str = "4:2:0") -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling=subsampling)
    return file.getvalue()


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
