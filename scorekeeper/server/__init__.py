"""The production server round the Flask app: start-up, live streams and the Wi-Fi address."""
