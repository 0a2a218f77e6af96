"""What users write, validated. No input or output happens here."""
