//! An HTTPS proxy on loopback, behind which the stand-in has a name and a certificate.

use std::sync::{Arc, Mutex};

use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivatePkcs8KeyDer},
};

use super::Discord;

pub struct Proxy {
    pub url: String,
    /// The stand-in's certificate, as PEM.
    pub certificate: String,
    /// The first line of each request for a tunnel.
    pub tunnels: Arc<Mutex<Vec<String>>>,
}

impl Proxy {
    /// A reserved name that never resolves, so only the proxy can reach it.
    pub const HOST: &str = "stand-in.invalid";

    /// Every tunnel leads to the stand-in, whatever it asks for.
    #[allow(
        deprecated,
        reason = "ring is the provider that the bot already builds"
    )]
    pub async fn start(discord: &Discord) -> Self {
        let certified = rcgen::generate_simple_self_signed([Self::HOST.to_owned()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(certified.signing_key.serialize_der());
        let config = ServerConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certified.cert.der().clone()], key.into());
        let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let proxy = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            certificate: certified.cert.pem(),
            tunnels: Arc::default(),
        };
        discord.state().gateway_url = format!("wss://{}", Self::HOST);
        let target = discord.state().address;
        let tunnels = proxy.tunnels.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let acceptor = acceptor.clone();
                let tunnels = tunnels.clone();
                tokio::spawn(async move {
                    let mut client = BufReader::new(client);
                    let mut head = String::new();
                    while client.read_line(&mut head).await? > "\r\n".len() {}
                    tunnels
                        .lock()
                        .unwrap()
                        .extend(head.lines().next().map(str::to_owned));
                    client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
                    let mut secured = acceptor.accept(client).await?;
                    tokio::io::copy_bidirectional(
                        &mut secured,
                        &mut TcpStream::connect(target).await?,
                    )
                    .await
                });
            }
        });
        proxy
    }
}
