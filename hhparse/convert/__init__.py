"""Write audited hands in another format, using only figures that the audit derived or confirmed."""
