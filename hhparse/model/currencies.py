"""Currency signs, as rooms print them, and the ISO 4217 codes that data formats use."""

SIGN_OF = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥", "USDT": "₮"}
CODE_OF = {sign: code for code, sign in SIGN_OF.items()}
