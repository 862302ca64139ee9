"""The networks of OmniZoomer, compact and as published."""
